# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Marneus Calgar in Armour of Antilochus:
    faction: Ultramarines
    points: 140
    keywords: [adeptus astartes, chapter master, character, epic hero, imperium, infantry, marneus calgar, marneus calgar in armour of antilochus, terminator, ultramarines]
    toughness: 6
    save: 2+
    wounds: 6
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Gauntlets of Ultramar]
    rules:
      Inspiring Leader:
        unit: ['assault: ranged']
    can_lead: [Aggressor Squad, Assault Intercessor Squad, Bladeguard Veteran Squad, Company Heroes, Eradicator Squad, Heavy Intercessor Squad, Infernus Squad, Intercessor Squad, Sternguard Veteran Squad, Tactical Squad, Terminator Assault Squad, Terminator Squad, Victrix Honour Guard, Sword Brethren Squad, Crusader Squad, Deathwing Terminator Squad, Inner Circle Companions, Deathwing Knights, Indomitor Kill Team, Deathwatch Veterans, Deathwatch Terminator Squad, Fortis Kill Team, Decimus Kill Team]
weapons:
  Gauntlets of Ultramar:
    modes:
      melee: {range: melee, A: 6, WS: 2+, S: 8, AP: -3, D: 3, abilities: [twin-linked]}
      ranged: {range: 18, A: 4, BS: 2+, S: 4, AP: -1, D: 2, abilities: [pistol, twin-linked]}
pack:
  faction_keywords: [Adeptus Astartes, Ultramarines]
  digests: {Inspiring Leader: 7e691b0bb4, Master Tactician: 641558d643, (models): 020bd48406, (options): 5b4d02e9b1, (attachments): d95657cd93}
