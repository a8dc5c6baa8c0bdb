# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Feculent Gnarlmaw:
    faction: Chaos Daemons
    points: 100
    keywords: [chaos, daemon, feculent gnarlmaw, fortification, frame, legiones daemonica, nurgle, shadow legion]
    toughness: 9
    save: 4+
    wounds: 9
    leadership: 7+
    rules:
      Shroud of Flies:
        unit: ['stealth: own unit nurgle and own unit legiones daemonica']
        friendly: ['stealth: own unit nurgle and own unit legiones daemonica']
      Diseased Cover:
        friendly: ['in cover: ranged and if it is screened']
      Fortification:
        enemy: ['-1 to be hit: ranged and non-weapon with pistol and if it is in combat only with fortifications']
pack:
  faction_keywords: [Legiones Daemonica]
  digests: {Shroud of Flies: 4e8f4c971b, Diseased Cover: 939d454e25, Fortification: 389c760a5b, (models): 4337ceed4e, (options): e56a704ddd}
