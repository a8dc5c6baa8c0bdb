# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Sanctifiers:
    faction: Adepta Sororitas
    points: 110
    keywords: [adepta sororitas, grenades, imperium, infantry, sanctifiers]
    toughness: 3
    save: 6+
    wounds: 1
    leadership: 7+
    models:
    - name: Missionary
      abilities: [invulnerable 5+]
      weapons: [Plasma gun, Sanctifier melee weapon]
    - name: Missionary
      abilities: [invulnerable 5+]
      weapons: [Ministorum flamer, Sanctifier melee weapon]
    - name: Salvationist
      abilities: [invulnerable 5+]
      weapons: [Close combat weapon]
      rules:
        Salvationist Medikit:
          source: wargear
          unit: [revive D3 models]
    - name: Death Cult Assassin
      abilities: [invulnerable 5+]
      weapons: [Death Cult blades]
    - name: Miraculist
      abilities: [invulnerable 5+]
      weapons: [Holy fire, Burning hands]
    - name: Sanctifier
      count: 4
      abilities: [invulnerable 5+]
      weapons: [Ministorum hand flamer, Sanctifier melee weapon]
    rules:
      Ministorum Sermon: ['sustained hits 1: melee and own unit ministorum priest']
    options:
    - model: [Sanctifier]
      replace: [Sanctifier melee weapon]
      with:
      - [Close combat weapon]
      up_to: 1
    - model: [Sanctifier]
      replace: [Sanctifier melee weapon]
      with:
      - [Ministorum hand flamer, Close combat weapon]
      up_to: 1
    - model: [Missionary]
      replace: [Plasma gun]
      with:
      - [Meltagun]
      up_to: 1
    - model: [Missionary]
      replace: [Plasma gun]
      with:
      - [Holy fire, Plasma gun]
      up_to: 1
weapons:
  Burning hands: {range: melee, A: 1, WS: 2+, S: 6, AP: -2, D: 3, abilities: [devastating wounds]}
  Close combat weapon: {range: melee, A: 2, WS: 3+, S: 3, AP: 0, D: 1}
  Death Cult blades: {range: melee, A: 4, WS: 2+, S: 4, AP: -2, D: 1, abilities: [precision]}
  Holy fire: {range: 12, A: D6, S: 6, AP: -1, D: 2, abilities: [ignores cover, one shot, torrent]}
  Meltagun: {range: 12, A: 1, BS: 4+, S: 9, AP: -4, D: D6, abilities: [melta 2]}
  Ministorum flamer: {range: 12, A: D6, S: 5, AP: 0, D: 1, abilities: [ignores cover, torrent]}
  Ministorum hand flamer: {range: 12, A: D6, S: 4, AP: 0, D: 1, abilities: [ignores cover, pistol, torrent]}
  Plasma gun:
    modes:
      standard: {range: 24, A: 1, BS: 4+, S: 7, AP: -2, D: 1, abilities: [rapid fire 1]}
      supercharge: {range: 24, A: 1, BS: 4+, S: 8, AP: -3, D: 2, abilities: [hazardous, rapid fire 1]}
  Sanctifier melee weapon: {range: melee, A: 3, WS: 3+, S: 3, AP: 0, D: 1}
pack:
  faction_keywords: [Adepta Sororitas]
  wargear:
    Salvationist Medikit: {rules: {Salvationist Medikit: [revive D3 models]}}
    Simulacrum Imperialis: {}
  digests: {Ministorum Sermon: 8a3566d081, Cherub: 2ae0ececc0, Attached Unit: fd11554a01, Salvationist Medikit: f2d55322c9, Simulacrum Imperialis: d0a7d8fc68, One Shot: b4fcb74464, (models): 12d46e2f27, (options): bf3f8c2e4c}
