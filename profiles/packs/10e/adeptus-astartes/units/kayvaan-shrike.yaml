# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Kayvaan Shrike:
    faction: Raven Guard
    points: 100
    keywords: [adeptus astartes, chapter master, character, epic hero, fly, imperium, infantry, jump pack, kayvaan shrike, phobos, raven guard]
    toughness: 4
    save: 3+
    wounds: 5
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Blackout, The Raven’s Talons]
    rules:
      Lone Operative: [lone operative]
      Stealth: [stealth]
      Trifold Path of Shadow:
        leading: [lone operative]
    can_lead: [Assault Intercessors with Jump Packs, Vanguard Veteran Squad with Jump Packs, Talonstrike Kill Team]
weapons:
  Blackout: {range: 18, A: 2, BS: 2+, S: 5, AP: -1, D: 2, abilities: [pistol, precision]}
  The Raven’s Talons: {range: melee, A: 7, WS: 2+, S: 5, AP: -2, D: 2, abilities: [precision, twin-linked]}
pack:
  faction_keywords: [Adeptus Astartes, Raven Guard]
  digests: {Trifold Path of Shadow: d1d61d8b1a, Echo of the Ravenspire: 68c1aeb733, Inspiring Commander: 1d1ee60f37, (models): 13f36f4394, (options): 5f24d4bad6, (attachments): c44cd7a359}
