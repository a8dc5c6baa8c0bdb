# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Seraptek Heavy Construct:
    faction: Necrons
    points: 540
    keywords: [frame, necrons, seraptek heavy construct, titanic, towering, vehicle, walker]
    toughness: 12
    save: 3+
    wounds: 24
    leadership: 7+
    abilities: [invulnerable 5+]
    weapons: [2x Singularity generator, Titanic forelimbs]
    rules:
      Deadly Demise D6+2:
        bearer: [deadly demise D6+2]
      Damaged:
        bearer: [damaged 9]
    options:
    - replace: [Singularity generator, Singularity generator]
      with:
      - [2x Transdimensional projector, 2x Synaptic obliterator]
weapons:
  Singularity generator: {range: 36, A: 2D6, BS: 3+, S: 10, AP: -3, D: 4, abilities: [blast, devastating wounds]}
  Synaptic obliterator: {range: 48, A: 8, BS: 3+, S: 5, AP: -1, D: 2, abilities: [sustained hits 2]}
  Titanic forelimbs:
    modes:
      sweep: {range: melee, A: 12, WS: 3+, S: 8, AP: -1, D: 2}
      strike: {range: melee, A: 6, WS: 3+, S: 14, AP: -3, D: 5}
  Transdimensional projector: {range: 48, A: 2, BS: 3+, S: 24, AP: -4, D: D6+4}
pack:
  faction_keywords: [Necrons]
  surcharges: {from_copy: 2, later: 30}
  digests: {Terrifying Monstrosity: 4d25374823, Damaged: 3b0c0c5ddf, (models): ad3438da1f, (options): fd2b1323fc}
