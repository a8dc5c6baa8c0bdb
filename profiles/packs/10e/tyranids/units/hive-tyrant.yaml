# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Hive Tyrant:
    faction: Tyranids
    points: 195
    keywords: [character, great devourer, hive tyrant, monster, psyker, synapse, tyranids]
    toughness: 10
    save: 2+
    wounds: 10
    leadership: 7+
    abilities: [invulnerable 4+]
    weapons: [Monstrous bonesword and lash whip, Monstrous scything talons]
    rules:
      Deadly Demise D3: [deadly demise D3]
      Onslaught:
        unit: ['assault: ranged and own unit tyranids', 'lethal hits: ranged and own unit tyranids']
        friendly: ['assault: ranged and own unit tyranids', 'lethal hits: ranged and own unit tyranids']
    options:
    - replace: [Monstrous bonesword and lash whip]
      with:
      - [Heavy venom cannon]
      - [Stranglethorn cannon]
      - [Monstrous scything talons]
    - replace: [Monstrous scything talons]
      with:
      - [Heavy venom cannon]
      - [Stranglethorn cannon]
    can_lead: [Tyrant Guard]
weapons:
  Heavy venom cannon: {range: 36, A: D3, BS: 2+, S: 9, AP: -2, D: 3, abilities: [blast]}
  Monstrous bonesword and lash whip: {range: melee, A: 6, WS: 2+, S: 9, AP: -2, D: 3, abilities: [twin-linked]}
  Monstrous scything talons: {range: melee, A: 4, WS: 2+, S: 7, AP: -2, D: 2, abilities: [extra attacks]}
  Stranglethorn cannon: {range: 36, A: D6+1, BS: 2+, S: 7, AP: -1, D: 2, abilities: [blast]}
pack:
  faction_keywords: [Tyranids]
  digests: {Will of the Hive Mind: f4ca017d62, Onslaught: 99e6cf6b5a, (models): 551f63ea81, (options): 0d8d4bb5c0, (attachments): d49ce7c828}
