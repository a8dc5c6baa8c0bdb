# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Iron Father Feirros:
    faction: Iron Hands
    points: 95
    keywords: [adeptus astartes, character, epic hero, gravis, imperium, infantry, iron father feirros, iron hands]
    toughness: 6
    save: 2+
    wounds: 6
    leadership: 6+
    weapons: [Bolt Pistol, Gorgon’s Wrath, Harrowhand, Medusan Manipuli]
    rules:
      Rites of Tempering:
        leading: [feel no pain 5+]
      Master of the Forge:
        friendly: ['+1 to hit: own adeptus astartes and own vehicle', 'regain 3 wounds: own adeptus astartes and own vehicle']
      Iron Father: ['lone operative: if a friendly vehicle is near']
    can_lead: [Aggressor Squad, Eradicator Squad, Heavy Intercessor Squad, Indomitor Kill Team]
weapons:
  Bolt Pistol: {range: 12, A: 1, BS: 2+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Gorgon’s Wrath: {range: 36, A: 3, BS: 2+, S: 5, AP: -1, D: 2, abilities: [sustained hits 2]}
  Harrowhand: {range: melee, A: 6, WS: 3+, S: 7, AP: -2, D: 2}
  Medusan Manipuli: {range: melee, A: 2, WS: 3+, S: 8, AP: -2, D: 3, abilities: [extra attacks]}
pack:
  faction_keywords: [Adeptus Astartes, Iron Hands]
  digests: {Rites of Tempering: d11d0fd88b, Iron Father: 00841c4145, Master of the Forge: 377f5ebabb, Inspiring Commander: 6e887efa98, (models): 71f9df33d8, (options): 8e7162f87e, (attachments): 6804df9abb}
