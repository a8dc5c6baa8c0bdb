# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Asmodai:
    faction: Dark Angels
    points: 70
    keywords: [adeptus astartes, asmodai, chaplain, character, dark angels, deathwing, epic hero, grenades, imperium, infantry, tacticus]
    toughness: 4
    save: 3+
    wounds: 4
    leadership: 5+
    abilities: [invulnerable 4+]
    weapons: [Heavy bolt pistol, Crozius arcanum and power weapon]
    rules:
      Exemplar of Hate:
        leading: ['reroll hits: melee']
    can_lead: [Assault Intercessor Squad, Bladeguard Veteran Squad, Hellblaster Squad, Infernus Squad, Inner Circle Companions, Intercessor Squad, Sternguard Veteran Squad, Tactical Squad, Sword Brethren Squad, Crusader Squad, Death Company Marines, Death Company Marines with Bolt Rifles, Deathwatch Veterans, Fortis Kill Team, Decimus Kill Team]
weapons:
  Crozius arcanum and power weapon:
    modes:
      strike: {range: melee, A: 5, WS: 2+, S: 6, AP: -2, D: 2}
      sweep: {range: melee, A: 8, WS: 2+, S: 5, AP: -2, D: 1}
  Heavy bolt pistol: {range: 18, A: 1, BS: 3+, S: 4, AP: -1, D: 1, abilities: [pistol]}
pack:
  faction_keywords: [Adeptus Astartes, Dark Angels]
  digests: {Exemplar of Hate: 14bfcd0bde, Feared Interrogator: ce870a886a, (models): 31c4ba04ef, (options): 2ec7786cc2, (attachments): 642978990e}
