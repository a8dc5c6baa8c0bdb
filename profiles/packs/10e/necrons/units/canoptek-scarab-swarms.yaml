# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Canoptek Scarab Swarms:
    faction: Necrons
    points: 40
    keywords: [canoptek, canoptek scarab swarms, fly, necrons, scarab swarms, swarm]
    toughness: 2
    save: 6+
    wounds: 4
    leadership: 8+
    models:
    - name: Canoptek Scarab Swarm
      count: 3
      weapons: [Feeder mandibles]
    rules:
      Self-destruction: ['D3 mortal wounds on 2-5 or 3 on 6: melee and non-vehicle and if used', 'D3 mortal wounds on 1-4 or 3 on 5+: melee and vehicle and if used', 'suffers 4 mortal wounds: melee and if used']
    sizes:
    - {models: [3], points: 40}
    - {models: [6], points: 80}
weapons:
  Feeder mandibles: {range: melee, A: 6, WS: 5+, S: 2, AP: 0, D: 1, abilities: [lethal hits]}
pack:
  faction_keywords: [Necrons]
  digests: {Self-destruction: 75019740c6, Chittering Swarm: 7ce5b68877, (models): c505f915c1, (options): 96ffb5f964}
