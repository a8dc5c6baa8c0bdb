# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Kroot Hounds:
    faction: T’au Empire
    points: 40
    keywords: [beast, hounds, kroot, kroot hounds, t'au empire]
    toughness: 3
    save: 6+
    wounds: 1
    leadership: 8+
    models:
    - name: Kroot Hound
      count: 5
      weapons: [Ripping fangs]
    rules:
      Stealth:
        bearer: [stealth]
    sizes:
    - {models: [5], points: 40}
    - {models: [10], points: 80}
weapons:
  Ripping fangs: {range: melee, A: 3, WS: 3+, S: 3, AP: 0, D: 1}
pack:
  faction_keywords: [T’au Empire]
  without: [For the Greater Good]
  digests: {Loping Pounce: ede4497daa, Hunting Hounds: 99f95a074b, (models): 42c11e6296, (options): 5fb72d9499}
