# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Lazarus:
    faction: Dark Angels
    points: 70
    keywords: [adeptus astartes, captain, character, dark angels, deathwing, epic hero, grenades, imperium, infantry, lazarus, tacticus]
    toughness: 4
    save: 3+
    wounds: 5
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Bolt Pistol, Enmity’s Edge]
    rules:
      Intractable Will:
        leading: [fight on death 4+]
      The Spiritshield Helm: ['feel no pain 3+: psychic/mortal wounds']
    can_lead: [Assault Intercessor Squad, Bladeguard Veteran Squad, Infernus Squad, Inner Circle Companions, Intercessor Squad, Sternguard Veteran Squad, Tactical Squad, Sword Brethren Squad, Crusader Squad, Deathwatch Veterans, Fortis Kill Team, Decimus Kill Team]
weapons:
  Bolt Pistol: {range: 12, A: 1, BS: 2+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Enmity’s Edge: {range: melee, A: 6, WS: 2+, S: 6, AP: -3, D: 2, abilities: [anti-psyker 2+]}
pack:
  faction_keywords: [Adeptus Astartes, Dark Angels]
  digests: {Intractable Will: ff12952eb3, The Spiritshield Helm: 71bf8abbd0, (models): ea79ec49fd, (options): 6ce6ba3d62, (attachments): 4630d160a5}
