# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Canoptek Macrocytes:
    faction: Necrons
    points: 85
    keywords: [beast, canoptek, canoptek macrocytes, fly, macrocytes, necrons]
    toughness: 3
    save: 4+
    wounds: 1
    leadership: 8+
    models: 5
    weapons: [Claws, Gauss scalpel]
    rules:
      Harassment Swarm:
        enemy: ['-1 to hit: non-own unit monster/own unit vehicle and within 3', '-1 to hit: non-own unit monster/own unit vehicle and non-within 3 and if it is within 3 inches']
    options:
    - replace: [Gauss scalpel]
      with:
      - {rules: {Accelerator Mandible: {source: wargear, friendly: ['+1 skill: melee and own unit canoptek']}}}
      up_to: 1
      limits:
      - {of: [Accelerator Mandible], up_to: 1}
    - replace: [Gauss scalpel]
      with:
      - {weapons: [Atomiser beam], rules: {Nanoscarab Projector: {source: wargear, friendly: ['heal 1 wound: own unit necrons']}}}
      up_to: 1
      limits:
      - {of: [Atomiser beam], up_to: 1}
    - replace: [Gauss scalpel]
      with:
      - [Tesla caster]
      all: true
    - replace: [Tesla caster]
      with:
      - {rules: {Accelerator Mandible: {source: wargear, friendly: ['+1 skill: melee and own unit canoptek']}}}
      up_to: 1
      limits:
      - {of: [Accelerator Mandible], up_to: 1}
    - replace: [Tesla caster]
      with:
      - {weapons: [Atomiser beam], rules: {Nanoscarab Projector: {source: wargear, friendly: ['heal 1 wound: own unit necrons']}}}
      up_to: 1
      limits:
      - {of: [Atomiser beam], up_to: 1}
weapons:
  Atomiser beam: {range: 12, A: 1, BS: 4+, S: 6, AP: -1, D: 1}
  Claws: {range: melee, A: 2, WS: 4+, S: 4, AP: -1, D: 1}
  Gauss scalpel: {range: 18, A: 1, BS: 4+, S: 4, AP: -1, D: 1, abilities: [lethal hits]}
  Tesla caster: {range: 18, A: 1, BS: 4+, S: 5, AP: 0, D: 1, abilities: [assault, sustained hits 1]}
pack:
  faction_keywords: [Necrons]
  wargear:
    Nanoscarab Projector: {rules: {Nanoscarab Projector: {friendly: ['heal 1 wound: own unit necrons']}}}
    Accelerator Mandible: {rules: {Accelerator Mandible: {friendly: ['+1 skill: melee and own unit canoptek']}}}
  digests: {Harassment Swarm: 68bd296c5a, Nanoscarab Projector: 4ebb05452f, Accelerator Mandible: 285b3e5f5e, (models): fcbd464049, (options): 31b2c2e68a}
