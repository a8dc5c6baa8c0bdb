# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Skull Altar:
    faction: Chaos Daemons
    points: 105
    keywords: [chaos, daemon, fortification, frame, khorne, legiones daemonica, shadow legion, skull altar]
    toughness: 12
    save: 3+
    wounds: 10
    leadership: 7+
    rules:
      Cover:
        friendly: ['in cover: ranged and if it is screened']
      Fortification:
        enemy: ['-1 to be hit: ranged and non-weapon with pistol and if it is in combat only with fortifications']
pack:
  faction_keywords: [Legiones Daemonica]
  digests: {Shadow of Khorne: e196f565a6, Cover: 939d454e25, Fortification: 389c760a5b, (models): 3c92c15bd8, (options): b910470184}
