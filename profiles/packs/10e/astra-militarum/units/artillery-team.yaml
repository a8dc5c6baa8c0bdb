# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Artillery Team:
    faction: Astra Militarum
    points: 95
    keywords: [artillery, artillery team, astra militarum, grenades, imperium, infantry, regiment]
    toughness: 7
    save: 3+
    wounds: 10
    leadership: 7+
    weapons: [Crew close combat weapons, Heavy mortar, Lasgun]
    options:
    - replace: [Heavy mortar]
      with:
      - [Multiple rocket launcher]
      - [Siege cannon]
      - [Heavy quad launcher]
weapons:
  Crew close combat weapons: {range: melee, A: 3, WS: 4+, S: 3, AP: 0, D: 1}
  Heavy mortar: {range: 48, A: D6+3, BS: 5+, S: 8, AP: -1, D: 2, abilities: [blast, heavy, indirect fire]}
  Heavy quad launcher: {range: 48, A: 2D6, BS: 5+, S: 5, AP: 0, D: 1, abilities: [blast, heavy, indirect fire, twin-linked]}
  Lasgun: {range: 24, A: 1, BS: 4+, S: 3, AP: 0, D: 1, abilities: [rapid fire 1]}
  Multiple rocket launcher: {range: 48, A: D6+3, BS: 5+, S: 2, AP: -1, D: 1, abilities: [anti-infantry 3+, blast, heavy, indirect fire]}
  Siege cannon: {range: 48, A: D6, BS: 5+, S: 12, AP: -2, D: 3, abilities: [blast, heavy, indirect fire]}
pack:
  faction_keywords: [Astra Militarum]
  without: [Voice of Command]
  digests: {Remorseless Barrage: 57b14f401b, (models): 358763746c, (options): 369f40f23c}
