# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Death Riders:
    faction: Astra Militarum
    points: 60
    keywords: [astra militarum, death riders, grenades, imperium, mounted, regiment]
    toughness: 4
    save: 4+
    wounds: 2
    leadership: 7+
    models:
    - name: Death Rider
      count: 4
      weapons: [Steed's savage claws, Frag lance, Death Rider lascarbine, Power sabre]
    - name: Ridemaster
      weapons: [Steed's savage claws, Frag lance, Death Rider lascarbine, Power sabre]
    sizes:
    - {models: [4, 1], points: 60}
    - {models: [9, 1], points: 110}
weapons:
  Death Rider lascarbine: {range: 18, A: 2, BS: 4+, S: 3, AP: 0, D: 1, abilities: [assault]}
  Frag lance: {range: melee, A: D6, WS: 3+, S: 4, AP: 0, D: 1, abilities: [lance]}
  Power sabre: {range: melee, A: 3, WS: 3+, S: 4, AP: -2, D: 1}
  Steed's savage claws: {range: melee, A: 2, WS: 4+, S: 4, AP: -1, D: 1, abilities: [extra attacks]}
pack:
  faction_keywords: [Astra Militarum]
  without: [Voice of Command]
  wargear:
    Savage claws: {weapons: [Steed's savage claws]}
  digests: {Screening Line: 0a9fc7ec92, (models): 16e21c8aca, (options): e3649549f0}
