# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Cadian Heavy Weapons Squad:
    faction: Astra Militarum
    points: 65
    keywords: [astra militarum, cadian heavy weapons squad, grenades, imperium, infantry, regiment]
    toughness: 3
    save: 5+
    wounds: 2
    leadership: 7+
    models:
    - name: Heavy Weapon Team
      count: 3
      weapons: [Laspistol, Weapons team close combat weapons, Heavy bolter]
    rules:
      Covering Fire: [overwatch hits 5+, 'overwatch hits 4+: if a platoon is near']
    options:
    - replace: [Heavy bolter]
      with:
      - [Autocannon]
      - [Mortar]
      - [Lascannon]
      - [Missile launcher]
weapons:
  Autocannon: {range: 48, A: 2, BS: 5+, S: 9, AP: -1, D: 3, abilities: [heavy]}
  Heavy bolter: {range: 36, A: 3, BS: 5+, S: 5, AP: -1, D: 2, abilities: [heavy, sustained hits 1]}
  Lascannon: {range: 48, A: 1, BS: 5+, S: 12, AP: -3, D: D6+1, abilities: [heavy]}
  Laspistol: {range: 12, A: 2, BS: 4+, S: 3, AP: 0, D: 1, abilities: [pistol]}
  Missile launcher:
    modes:
      krak: {range: 48, A: 1, BS: 5+, S: 9, AP: -2, D: D6, abilities: [heavy]}
      frag: {range: 48, A: D6, BS: 5+, S: 4, AP: 0, D: 1, abilities: [blast, heavy]}
  Mortar: {range: 48, A: D6, BS: 5+, S: 5, AP: 0, D: 1, abilities: [blast, heavy, indirect fire]}
  Weapons team close combat weapons: {range: melee, A: 2, WS: 4+, S: 3, AP: 0, D: 1}
pack:
  faction_keywords: [Astra Militarum]
  without: [Voice of Command]
  digests: {Covering Fire: 413cde4c7d, Embarking: 82921cd3db, (models): 3da704fcf9, (options): 559d36de85}
