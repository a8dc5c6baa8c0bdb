# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Deathmarks:
    faction: Necrons
    points: 60
    keywords: [deathmarks, infantry, necrons]
    toughness: 5
    save: 3+
    wounds: 1
    leadership: 7+
    models:
    - name: Deathmark
      count: 5
      weapons: [Synaptic disintegrator, Close combat weapon]
    sizes:
    - {models: [5], points: 60}
    - {models: [10], points: 120}
weapons:
  Close combat weapon: {range: melee, A: 2, WS: 3+, S: 4, AP: 0, D: 1}
  Synaptic disintegrator: {range: 36, A: 1, BS: 3+, S: 5, AP: -2, D: 2, abilities: [heavy, precision]}
pack:
  faction_keywords: [Necrons]
  surcharges: {from_copy: 3, later: 10}
  digests: {Hyperspace Hunters: b0a9f5d82f, (models): 5259cfe697, (options): 71670e0093}
