# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Dark Commune:
    faction: Chaos Space Marines
    points: 90
    keywords: [chaos, damned, dark commune, grenades, heretic astartes, infantry]
    toughness: 3
    save: 6+
    models:
    - name: Blessed Blade
      count: 2
      wounds: 1
      leadership: 7+
      weapons: [Commune blade]
    - name: Iconarch
      wounds: 1
      leadership: 7+
      weapons: [Autopistol, Close combat weapon]
    - name: Mindwitch
      wounds: 1
      leadership: 7+
      keywords: [psyker]
      weapons: [Warp Curse, Close combat weapon]
    - name: Cult Demagogue
      wounds: 4
      leadership: 6+
      keywords: [character, cult demagogue]
      weapons: [Autopistol, Commune stave]
      rules:
        Faithful Flock:
          leading: [invulnerable 5+]
        Dark Ritual:
          unit: ['+1 to hit: if used', '+1 to wound: if used']
    can_lead: [Accursed Cultists, Cultist Mob]
weapons:
  Autopistol: {range: 12, A: 1, BS: 4+, S: 3, AP: 0, D: 1, abilities: [pistol]}
  Close combat weapon: {range: melee, A: 1, WS: 4+, S: 3, AP: 0, D: 1}
  Commune blade: {range: melee, A: 2, WS: 4+, S: 4, AP: -2, D: 1}
  Commune stave: {range: melee, A: 2, WS: 4+, S: 3, AP: 0, D: D3, abilities: [devastating wounds]}
  Warp Curse:
    modes:
      witchfire: {range: 18, A: 3, BS: 3+, S: 4, AP: -1, D: 2, abilities: [psychic]}
      focused witchfire: {range: 18, A: 3, BS: 3+, S: 5, AP: -1, D: 2, abilities: [hazardous, psychic, sustained hits 2]}
pack:
  faction_keywords: [Heretic Astartes]
  wargear:
    Chaos icon: {}
  surcharges: {from_copy: 3, later: 10}
  digests: {Faithful Flock: afded8ffc5, Dark Ritual: b4a3a9b546, Chaos Icon: db410b55d8, (models): 03cc51ed3b, (options): ed9203ca38, (attachments): d357dc7ac2}
