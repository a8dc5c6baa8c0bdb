# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Kroot Carnivores:
    faction: T’au Empire
    points: 65
    keywords: [carnivores, grenades, infantry, kroot, kroot carnivores, t'au empire]
    toughness: 3
    save: 6+
    wounds: 1
    leadership: 7+
    models:
    - name: Kroot Carnivore
      count: 9
      weapons: [Kroot rifle, Close combat weapon]
    - name: Long-quill
      weapons: [Kroot rifle, Close combat weapon, Kroot pistol]
    rules:
      Stealth:
        bearer: [stealth]
    sizes:
    - {models: [9, 1], points: 65}
    - {models: [19, 1], points: 140}
    options:
    - model: [Long-quill]
      replace: [Kroot rifle]
      with:
      - [Kroot carbine]
    - model: [Kroot Carnivore]
      replace: [Kroot rifle]
      with:
      - [Tanglebomb launcher]
      per: 10
    two_leaders_from: 20
weapons:
  Close combat weapon: {range: melee, A: 2, WS: 3+, S: 4, AP: 0, D: 1}
  Kroot carbine: {range: 18, A: 1, BS: 4+, S: 4, AP: 0, D: 2}
  Kroot pistol: {range: 12, A: 1, BS: 4+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Kroot rifle: {range: 24, A: 1, BS: 4+, S: 4, AP: 0, D: 1, abilities: [rapid fire 1]}
  Tanglebomb launcher: {range: 24, A: D3, BS: 4+, S: 5, AP: 0, D: 1, abilities: [blast]}
pack:
  faction_keywords: [T’au Empire]
  without: [For the Greater Good]
  digests: {Fieldcraft: 3e9bcafd2e, Bodyguard: '9458607683', (models): a0e31e044e, (options): fe7b5e93bd, (attachments): 26db1224a0}
