# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Flayed Ones:
    faction: Necrons
    points: 60
    keywords: [flayed ones, infantry, necrons]
    toughness: 4
    save: 4+
    wounds: 1
    leadership: 7+
    models:
    - name: Flayed One
      count: 5
      weapons: [Flayer claws]
    rules:
      Stealth:
        bearer: [stealth]
      Flesh Hunger: ['successful hits critical on 2+: melee and enemy below half']
    sizes:
    - {models: [5], points: 60}
    - {models: [10], points: 120}
weapons:
  Flayer claws: {range: melee, A: 4, WS: 3+, S: 4, AP: -1, D: 1, abilities: [sustained hits 1, twin-linked]}
pack:
  faction_keywords: [Necrons]
  digests: {Flesh Hunger: 38da564fda, (models): 1cff1c8432, (options): ad8b17479a}
