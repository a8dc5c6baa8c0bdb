# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Dark Apostle:
    faction: Chaos Space Marines
    points: 70
    keywords: [chaos, dark apostle, grenades, heretic astartes, infantry]
    toughness: 5
    models:
    - name: Dark Disciple
      count: 2
      save: 6+
      wounds: 1
      leadership: 7+
      abilities: [invulnerable 4+]
      weapons: [Close combat weapon]
      rules:
        Malign Sacrifice:
          unit: ['1 mortal wound on 2-5 or D3 on 6: melee and if a disciple is given up']
    - name: Dark Apostle
      save: 3+
      wounds: 4
      leadership: 5+
      keywords: [character]
      abilities: [invulnerable 4+]
      weapons: [Bolt pistol, Accursed crozius]
      rules:
        Dark Zealotry:
          leading: ['+1 to wound: melee']
        Malign Sacrifice:
          unit: ['1 mortal wound on 2-5 or D3 on 6: melee and if a disciple is given up']
    can_lead: [Accursed Cultists, Chosen, Cultist Mob, Legionaries, Nemesis Claw, Red Corsairs Raiders]
weapons:
  Accursed crozius: {range: melee, A: 5, WS: 2+, S: 6, AP: -1, D: 2}
  Bolt pistol: {range: 12, A: 1, BS: 3+, S: 5, AP: -1, D: 1, abilities: [pistol]}
  Close combat weapon: {range: melee, A: 1, WS: 4+, S: 3, AP: 0, D: 1}
pack:
  faction_keywords: [Heretic Astartes]
  digests: {Dark Zealotry: 03b7ec47b1, Demagogue: a593af7840, Malign Sacrifice: 0189627aef, (models): 6209e4e0ea, (options): 50841ddbe7, (attachments): fa30bef83e}
