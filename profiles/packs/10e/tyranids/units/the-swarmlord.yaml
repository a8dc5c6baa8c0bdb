# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  The Swarmlord:
    faction: Tyranids
    points: 220
    keywords: [character, epic hero, great devourer, hive tyrant, monster, psyker, synapse, the swarmlord, tyranids]
    toughness: 10
    save: 2+
    wounds: 10
    leadership: 7+
    abilities: [invulnerable 4+]
    weapons: [Bone sabres, Synaptic pulse]
    rules:
      Deadly Demise D3: [deadly demise D3]
    can_lead: [Tyrant Guard]
weapons:
  Bone sabres: {range: melee, A: 8, WS: 2+, S: 9, AP: -2, D: 3, abilities: [twin-linked]}
  Synaptic pulse: {range: 18, A: D6+3, S: 5, AP: -1, D: 2, abilities: [psychic, torrent]}
pack:
  faction_keywords: [Tyranids]
  digests: {Hive Commander: 6db968973a, Malign Presence: 17c3f1d7b7, Domination of the Hive Mind: 167660fa41, (models): 59aaaec94b, (options): f6f37d93dd, (attachments): d49ce7c828}
