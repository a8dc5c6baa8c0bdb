# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Wazbom Blastajet:
    faction: Orks
    points: 215
    keywords: [aircraft, fly, orks, smoke, speed freeks, vehicle, wazbom blastajet]
    toughness: 9
    save: 3+
    wounds: 12
    leadership: 7+
    abilities: [invulnerable 6+]
    weapons: [Armoured Impact, Smasha gun, Dual Wazbom Mega-kannon]
    rules:
      Damaged:
        bearer: [damaged 4]
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Go fer da Weak Spot: ['+1 to wound: ranged and monster/vehicle and non-overwatch']
    options:
    - replace: [Dual Wazbom Mega-kannon]
      with:
      - [Dual Tellyport Mega-blasta]
    - with:
      - {rules: {Blastajet Force Field: {source: wargear, unit: [invulnerable 5+]}}}
    - with:
      - [Dual Supa-shoota]
weapons:
  Armoured Impact: {range: melee, A: 3, WS: 4+, S: 6, AP: 0, D: 1}
  Dual Supa-shoota: {range: 36, A: 8, BS: 4+, S: 6, AP: -1, D: 1, abilities: [ignores cover, 'lethal hits: non-monster/vehicle', rapid fire 4]}
  Dual Tellyport Mega-blasta: {range: 24, A: 6, BS: 4+, S: 9, AP: -2, D: 3, abilities: [blast 1, ignores cover, rapid fire 6]}
  Dual Wazbom Mega-kannon: {range: 36, A: 4, BS: 4+, S: 12, AP: -2, D: 4, abilities: [hazardous, ignores cover]}
  Smasha gun: {range: 48, A: 4, BS: 4+, S: 6, AP: -3, D: 3, abilities: [ignores cover]}
pack:
  faction_keywords: [Orks]
  wargear:
    Blastajet Force Field: {rules: {Blastajet Force Field: [invulnerable 5+]}}
  surcharges: {from_copy: 3, later: 20}
