# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Grimnyr:
    faction: Leagues of Votann
    points: 65
    keywords: [grimnyr, infantry, leagues of votann]
    toughness: 5
    save: 4+
    leadership: 6+
    models:
    - name: CORV
      count: 2
      wounds: 1
      abilities: [invulnerable 4+]
      weapons: [Autoch-pattern bolter, Close combat weapon]
    - name: Grimnyr
      wounds: 4
      keywords: [character, psyker]
      abilities: [invulnerable 4+]
      weapons: [Ancestral ward stave, Ancestral Wrath]
    rules:
      Fortify:
        leading: [feel no pain 5+]
    can_lead: [Hearthkyn Warriors]
weapons:
  Ancestral ward stave: {range: melee, A: 2, WS: 3+, S: 7, AP: -1, D: D3, abilities: [psychic]}
  Ancestral Wrath:
    modes:
      witchfire: {range: 24, A: 3, BS: 3+, S: 6, AP: -2, D: D3, abilities: [psychic]}
      focused witchfire: {range: 24, A: 6, BS: 3+, S: 6, AP: -2, D: D3, abilities: [hazardous, psychic]}
  Autoch-pattern bolter: {range: 24, A: 2, BS: 4+, S: 4, AP: 0, D: 1}
  Close combat weapon: {range: melee, A: 1, WS: 4+, S: 3, AP: 0, D: 1}
pack:
  faction_keywords: [Leagues of Votann]
  digests: {Fortify: 808cea7bcb, Grimnyr’s Regard: 46df6a6d72, (models): 2f762d5da1, (options): 51063d931b, (attachments): d6fa371478}
