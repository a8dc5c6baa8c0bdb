# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Iron Father Feirros:
    faction: Iron Hands
    points: 85
    keywords: [adeptus astartes, character, epic hero, gravis, imperium, infantry, iron father feirros, iron hands]
    toughness: 6
    save: 2+
    wounds: 6
    leadership: 6+
    weapons: [Bolt Pistol, Gorgon’s Wrath, Harrowhand, Medusan Manipuli]
    rules:
      Feel No Pain 5+: [feel no pain 5+]
      Master of the Forge:
        friendly: ['ignore hit modifiers: own adeptus astartes and own vehicle', 'ignore wound modifiers: own adeptus astartes and own vehicle', 'regain 3 wounds: own adeptus astartes and own vehicle']
      Rites of Tempering:
        unit: ['-1 to be wounded: stronger']
      Iron Father: ['lone operative: if a friendly vehicle is near']
    can_lead: [Aggressor Squad, Eradicator Squad with Heavy Bolters, Eradicator Squad with Melta Rifles, Heavy Intercessor Squad]
weapons:
  Bolt Pistol: {range: 12, A: 1, BS: 2+, S: 5, AP: -1, D: 1, abilities: [pistol]}
  Gorgon’s Wrath: {range: 36, A: 3, BS: 2+, S: 6, AP: -1, D: 2, abilities: [rapid fire 2, sustained hits 2]}
  Harrowhand: {range: melee, A: 6, WS: 3+, S: 7, AP: -2, D: 2}
  Medusan Manipuli: {range: melee, A: 2, WS: 3+, S: 10, AP: -2, D: 3, abilities: [extra attacks]}
pack:
  faction_keywords: [Adeptus Astartes, Iron Hands]
