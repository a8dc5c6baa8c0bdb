# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Meganobz:
    faction: Orks
    points: 70
    keywords: [explosives, infantry, mega armour, meganobz, orks]
    toughness: 6
    save: 2+
    wounds: 3
    leadership: 7+
    models:
    - name: Meganob
      count: 2
      weapons: [Kustom Shoota, Power Klaw]
    rules:
      Arrogant Invulnerability: [-1 ap taken]
      Krumpin' Time: ['+1 to hit: melee and own unit riled up', '+1 to hit: melee and non-own unit riled up and if it is riled up']
    sizes:
    - {models: [2], points: 70}
    - {models: [3], points: 105}
    - {models: [5], points: 175}
    - {models: [6], points: 210}
    options:
    - replace: [Power Klaw]
      with:
      - {weapons: [Killsaw], points: 5}
    - replace: [Kustom Shoota]
      with:
      - [Kombi-weapon]
    - replace: [Power Klaw, Kustom Shoota]
      with:
      - {weapons: [Twin Killsaws], points: 5}
weapons:
  Killsaw: {range: melee, A: 3, WS: 4+, S: 10, AP: -2, D: 3}
  Kombi-weapon:
    modes:
      shoota: {range: 18, A: 2, BS: 5+, S: 4, AP: 0, D: 1, abilities: ['lethal hits: non-monster/vehicle', rapid fire 1]}
      kill shot: {range: 24, A: 1, BS: 5+, S: 10, AP: -2, D: 3}
      point blank: {range: 12, A: 3, S: 5, AP: 0, D: 1, abilities: [blast 1, torrent]}
  Kustom Shoota:
    modes:
      aimed: {range: 18, A: 4, BS: 5+, S: 4, AP: 0, D: 1, abilities: ['lethal hits: non-monster/vehicle', rapid fire 2]}
      point blank: {range: 6, A: D3+3, S: 4, AP: 0, D: 1, abilities: [pistol, torrent]}
  Power Klaw: {range: melee, A: 3, WS: 3+, S: 10, AP: -2, D: 2}
  Twin Killsaws: {range: melee, A: 3, WS: 4+, S: 10, AP: -2, D: 3, abilities: [twin-linked]}
pack:
  faction_keywords: [Orks]
  surcharges: {from_copy: 3, later: 40}
