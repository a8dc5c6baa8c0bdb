# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Meganobz:
    faction: Orks
    points: 65
    keywords: [grenades, infantry, mega armour, meganobz, orks]
    toughness: 6
    save: 2+
    wounds: 3
    leadership: 7+
    models:
    - name: Meganob
      count: 2
      weapons: [Kustom shoota, Power klaw]
    rules:
      Krumpin’ Time: ['feel no pain 5+: own unit waaagh', 'feel no pain 5+: if the waaagh is on']
    sizes:
    - {models: [2], points: 65}
    - {models: [3], points: 95}
    - {models: [5], points: 160}
    - {models: [6], points: 190}
    options:
    - replace: [Kustom shoota, Power klaw]
      with:
      - [Kombi-weapon, Power klaw]
      - [Kombi-weapon, Killsaw]
      - [Kustom shoota, Killsaw]
      - [Killsaw, Power klaw]
      - [Twin killsaw]
weapons:
  Killsaw: {range: melee, A: 2, WS: 4+, S: 12, AP: -3, D: 2}
  Kombi-weapon: {range: 24, A: 1, BS: 5+, S: 4, AP: 0, D: 1, abilities: [rapid fire 1, devastating wounds, anti-infantry 4+]}
  Kustom shoota: {range: 18, A: 4, BS: 5+, S: 4, AP: 0, D: 1, abilities: [rapid fire 2]}
  Power klaw: {range: melee, A: 3, WS: 4+, S: 9, AP: -2, D: 2}
  Twin killsaw: {range: melee, A: 2, WS: 4+, S: 12, AP: -3, D: 2, abilities: [twin-linked]}
pack:
  faction_keywords: [Orks]
  digests: {Krumpin’ Time: 70f315cb3d, (models): 302d4c65cf, (options): c612532146}
