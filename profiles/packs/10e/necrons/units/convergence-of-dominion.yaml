# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Convergence of Dominion:
    faction: Necrons
    points: 60
    keywords: [convergence of dominion, fortification, necrons, vehicle]
    toughness: 9
    save: 3+
    wounds: 7
    leadership: 8+
    models:
    - name: Convergence of Dominion Starsteles
      weapons: [Transdimensional abductor]
    rules:
      Reanimation Nodes:
        unit: ['feel no pain 6+: own unit necrons and own unit infantry']
        friendly: ['feel no pain 6+: own unit necrons and own unit infantry']
      Ancient Cover:
        friendly: ['in cover: ranged and if it is screened']
      Fortification:
        enemy: ['-1 to be hit: ranged and non-weapon with pistol and if it is in combat only with fortifications']
    sizes:
    - {models: [1], points: 60}
    - {models: [2], points: 120}
    - {models: [3], points: 180}
weapons:
  Transdimensional abductor: {range: 18, A: 3, BS: 4+, S: 6, AP: -2, D: 3}
pack:
  faction_keywords: [Necrons]
  digests: {Reanimation Nodes: de90d6e819, Ancient Cover: 939d454e25, Fortification: 389c760a5b, Deployment: 8f753a6fcb, (models): 5cf5a856f1, (options): 09366a0df9}
