# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Skyweavers:
    faction: Aeldari
    points: 90
    keywords: [aeldari, fly, harlequins, mounted, skyweavers, smoke]
    toughness: 4
    save: 4+
    wounds: 3
    leadership: 6+
    models:
    - name: Skyweaver
      count: 2
      abilities: [invulnerable 4+]
      weapons: [Shuriken cannon, Star bolas, Close combat weapon]
    rules:
      Acrobatic Grace: [stealth, '-1 to be hit: melee']
    sizes:
    - {models: [2], points: 90}
    - {models: [4], points: 180}
    options:
    - replace: [Star bolas]
      with:
      - [Zephyrglaive]
    - replace: [Shuriken cannon]
      with:
      - [Skyweaver haywire cannon]
weapons:
  Close combat weapon: {range: melee, A: 4, WS: 3+, S: 3, AP: 0, D: 1}
  Shuriken cannon: {range: 24, A: 3, BS: 3+, S: 6, AP: -1, D: 2, abilities: [lethal hits]}
  Skyweaver haywire cannon: {range: 24, A: 2, BS: 3+, S: 3, AP: -1, D: 3, abilities: [anti-vehicle 4+, devastating wounds]}
  Star bolas: {range: 12, A: D3, BS: 3+, S: 7, AP: -2, D: 2}
  Zephyrglaive: {range: melee, A: 4, WS: 3+, S: 6, AP: -2, D: 2}
pack:
  faction_keywords: [Harlequins]
  digests: {Acrobatic Grace: 5f9eca0005, (models): 356691eb13, (options): e2503b4bdc}
