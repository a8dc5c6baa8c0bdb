# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Tyranid Warriors with Ranged Bio-weapons:
    faction: Tyranids
    points: 65
    keywords: [great devourer, infantry, synapse, tyranid warriors with ranged bio weapons, tyranids]
    toughness: 5
    save: 4+
    wounds: 3
    leadership: 7+
    models:
    - name: Tyranid Warrior
      count: 2
      weapons: [Tyranid Warrior claws and talons, Devourer]
    - name: Tyranid Prime
      weapons: [Tyranid Warrior claws and talons, Devourer]
    sizes:
    - {models: [2, 1], points: 65}
    - {models: [5, 1], points: 130}
    options:
    - model: [Tyranid Prime]
      replace: [Devourer]
      with:
      - [Venom cannon]
      - [Barbed strangler]
      - [Spinefists]
      - [Deathspitter]
      limits:
      - {of: [Barbed strangler], up_to: 1, per: 3}
      - {of: [Venom cannon], up_to: 1, per: 3}
    - model: [Tyranid Warrior]
      replace: [Devourer]
      with:
      - [Barbed strangler]
      - [Venom cannon]
      - [Spinefists]
      - [Deathspitter]
      limits:
      - {of: [Barbed strangler], up_to: 1, per: 3}
      - {of: [Venom cannon], up_to: 1, per: 3}
weapons:
  Barbed strangler: {range: 36, A: D6+1, BS: 4+, S: 6, AP: -1, D: 1, abilities: [blast]}
  Deathspitter: {range: 24, A: 3, BS: 4+, S: 5, AP: -1, D: 1}
  Devourer: {range: 18, A: 5, BS: 4+, S: 4, AP: 0, D: 1}
  Spinefists: {range: 12, A: 2, BS: 4+, S: 4, AP: 0, D: 1, abilities: [assault, pistol, twin-linked]}
  Tyranid Warrior claws and talons: {range: melee, A: 5, WS: 3+, S: 5, AP: -1, D: 1}
  Venom cannon: {range: 36, A: D3, BS: 4+, S: 9, AP: -2, D: 2, abilities: [blast]}
pack:
  faction_keywords: [Tyranids]
  digests: {Adaptable Predators: 02f699861e, (models): 4e00fba3c4, (options): 71a7f3049a}
