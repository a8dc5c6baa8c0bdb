# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Wazbom Blastajet:
    faction: Orks
    points: 175
    keywords: [aircraft, fly, grenades, orks, speed freeks, vehicle, wazbom blastajet]
    toughness: 9
    save: 3+
    wounds: 12
    leadership: 7+
    abilities: [invulnerable 6+]
    weapons: [Smasha gun, Twin wazbom mega-kannon, Armoured hull]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Blastajet Attack Run:
        bearer: ['reroll hits of 1: ranged and non-fly']
      Damaged:
        bearer: [damaged 4]
    options:
    - with:
      - [Twin supa-shoota]
    - with:
      - {rules: {Blastajet Force Field: {source: wargear, bearer: [invulnerable 4+]}}}
    - replace: [Twin wazbom mega-kannon]
      with:
      - [Twin tellyport mega-blasta]
weapons:
  Armoured hull: {range: melee, A: 3, WS: 4+, S: 6, AP: 0, D: 1}
  Smasha gun: {range: 48, A: D3, BS: 4+, S: 9, AP: -3, D: 4, abilities: [blast]}
  Twin supa-shoota: {range: 36, A: 4, BS: 4+, S: 6, AP: -1, D: 1, abilities: [twin-linked, sustained hits 1, rapid fire 2]}
  Twin tellyport mega-blasta: {range: 24, A: 3, BS: 5+, S: 9, AP: -1, D: D6+1, abilities: [twin-linked, blast]}
  Twin wazbom mega-kannon: {range: 36, A: D3, BS: 4+, S: 12, AP: -2, D: D6, abilities: [twin-linked, hazardous, blast]}
pack:
  faction_keywords: [Orks]
  wargear:
    Blastajet Force Field: {rules: {Blastajet Force Field: {bearer: [invulnerable 4+]}}}
  digests: {Blastajet Attack Run: 0f33bbfd5d, Blastajet Force Field: 7f983cc726, Damaged: e89ea3e0d8, (models): ff3c4c558c, (options): 0f21a2b585}
