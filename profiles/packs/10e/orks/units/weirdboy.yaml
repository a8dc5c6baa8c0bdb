# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Weirdboy:
    faction: Orks
    points: 65
    keywords: [character, infantry, orks, psyker, weirdboy]
    toughness: 5
    save: 5+
    wounds: 4
    leadership: 7+
    weapons: [Eadbanger, Weirdboy staff]
    rules:
      Deadly Demise D3: [deadly demise D3]
      Waaagh! Energy: ['+1 strength: weapon ''eadbanger and led and own models 5+', '+1 strength: weapon ''eadbanger and led and own models 10+', '+1 strength: weapon ''eadbanger and led and own models 15+', '+1 strength: weapon ''eadbanger and led and own models 20+', '+1 damage: weapon ''eadbanger and led and own models 5+', '+1 damage: weapon ''eadbanger and led and own models 10+', '+1 damage: weapon ''eadbanger and led and own models 15+', '+1 damage: weapon ''eadbanger and led and own models 20+', 'hazardous: weapon ''eadbanger and led and own models 10+']
    can_lead: [Boyz, Breaka Boyz]
weapons:
  Eadbanger: {range: 24, A: 1, BS: 4+, S: 6, AP: -3, D: 1, abilities: [psychic, precision]}
  Weirdboy staff: {range: melee, A: 3, WS: 3+, S: 8, AP: -1, D: D3, abilities: [psychic]}
pack:
  faction_keywords: [Orks]
  digests: {Waaagh! Energy: dfb7ba144b, Da Jump: 822d882311, (models): 6a677d94c8, (options): 86daa2dce2, (attachments): 9446beb466}
