# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Saint Celestine:
    faction: Adepta Sororitas
    points: 135
    keywords: [adepta sororitas, fly, grenades, imperium, infantry, jump pack, saint celestine]
    toughness: 3
    save: 2+
    models:
    - name: Geminae Superia
      count: 2
      wounds: 2
      leadership: 7+
      abilities: [invulnerable 4+]
      weapons: [Bolt pistol, Power weapon]
    - name: Celestine
      wounds: 5
      leadership: 6+
      keywords: [character, epic hero]
      abilities: [invulnerable 4+]
      weapons: [The Ardent Blade]
      rules:
        Lifewards: ['feel no pain 4+: if a geminae stands']
        Healing Tears:
          unit: ['revive 1 model: non-attached', 'revive D3 models: attached']
        Miraculous Intervention: [gets back up on 2+]
    can_lead: [Seraphim Squad, Zephyrim Squad]
weapons:
  Bolt pistol: {range: 12, A: 1, BS: 3+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Power weapon: {range: melee, A: 4, WS: 3+, S: 4, AP: -2, D: 1}
  The Ardent Blade:
    modes:
      ranged: {range: 12, A: D6, S: 6, AP: -2, D: 1, abilities: [ignores cover, torrent]}
      melee: {range: melee, A: 5, WS: 2+, S: 6, AP: -3, D: 2, abilities: [devastating wounds]}
pack:
  faction_keywords: [Adepta Sororitas]
  digests: {Healing Tears: 3f8ba38753, Lifewards: b1f6a8ee45, Miraculous Intervention: 4e9b79c39a, (models): 307ffacab9, (options): da81795c5c, (attachments): 511978169f}
