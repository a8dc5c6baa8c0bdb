# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Winged Hive Tyrant:
    faction: Tyranids
    points: 170
    keywords: [character, fly, great devourer, hive tyrant, monster, psyker, synapse, tyranids, vanguard invader, winged hive tyrant]
    toughness: 9
    save: 2+
    wounds: 10
    leadership: 7+
    abilities: [invulnerable 4+]
    weapons: [Monstrous bonesword and lash whip, Tyrant talons]
    rules:
      Deadly Demise D3: [deadly demise D3]
      Paroxysm:
        enemy: ['-1 attacks: melee and if it rolls 2+']
    options:
    - replace: [Monstrous bonesword and lash whip]
      with:
      - [Monstrous scything talons]
      - [Stranglethorn cannon]
      - [Heavy venom cannon]
weapons:
  Heavy venom cannon: {range: 36, A: D3, BS: 2+, S: 9, AP: -2, D: 3, abilities: [blast]}
  Monstrous bonesword and lash whip: {range: melee, A: 6, WS: 2+, S: 9, AP: -2, D: 3, abilities: [twin-linked]}
  Monstrous scything talons: {range: melee, A: 4, WS: 2+, S: 7, AP: -2, D: 2, abilities: [extra attacks]}
  Stranglethorn cannon: {range: 36, A: D6+1, BS: 2+, S: 7, AP: -1, D: 2, abilities: [blast]}
  Tyrant talons: {range: melee, A: 5, WS: 2+, S: 7, AP: -2, D: 2}
pack:
  faction_keywords: [Tyranids]
  digests: {Will of the Hive Mind: f4ca017d62, Paroxysm: 2a1545979e, (models): af04c6c4d0, (options): 9bee503a75}
