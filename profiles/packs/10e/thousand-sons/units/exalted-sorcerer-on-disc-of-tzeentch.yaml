# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Exalted Sorcerer on Disc of Tzeentch:
    faction: Thousand Sons
    points: 100
    keywords: [chaos, character, exalted sorcerer, exalted sorcerer on disc of tzeentch, fly, grenades, infantry, mounted, psyker, thousand sons, tzeentch]
    toughness: 4
    save: 3+
    wounds: 6
    leadership: 6+
    models:
    - name: Exalted Sorcerer
      abilities: [invulnerable 4+]
      weapons: [Arcane Fire, Inferno bolt pistol, Force weapon]
    rules:
      Binding Tendrils:
        enemy: ['-2 to charge: own unit infantry']
      Illusions of Tzeentch:
        leading: [lone operative 18]
    options:
    - with:
      - [Prosperine khopesh]
    can_lead: [Rubric Marines, Tzaangor Enlightened]
weapons:
  Arcane Fire: {range: 18, A: D6, S: 6, AP: -2, D: D3, abilities: [ignores cover, psychic, torrent]}
  Force weapon: {range: melee, A: 5, WS: 2+, S: 6, AP: -1, D: D3, abilities: [psychic]}
  Inferno bolt pistol: {range: 12, A: 1, BS: 2+, S: 4, AP: -1, D: 1, abilities: [pistol]}
  Prosperine khopesh: {range: melee, A: 4, WS: 2+, S: 5, AP: -2, D: 2}
pack:
  faction_keywords: [Thousand Sons]
  digests: {Illusions of Tzeentch: 43d8ebe4a9, Binding Tendrils: 9f83385b47, (models): 8d68f06b40, (options): fbee6db16e, (attachments): 370b02cdef}
