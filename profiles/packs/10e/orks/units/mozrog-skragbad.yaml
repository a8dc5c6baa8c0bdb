# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Mozrog Skragbad:
    faction: Orks
    points: 145
    keywords: [beast snagga, character, epic hero, mounted, mozrog skragbad, orks, warboss]
    toughness: 8
    save: 3+
    wounds: 8
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Thump gun, Big Chompa’s jaws, Gutrippa]
    rules:
      Feel No Pain 5+: [feel no pain 5+]
      One Last Kill:
        leading: [fight on death 4+]
      Da Bigger Dey Iz…: ['+1 damage: melee and monster/vehicle and non-titanic', '+2 damage: melee and titanic']
    can_lead: [Squighog Boyz]
weapons:
  Big Chompa’s jaws: {range: melee, A: 3, WS: 3+, S: 7, AP: -2, D: 4, abilities: [devastating wounds, extra attacks]}
  Gutrippa: {range: melee, A: 6, WS: 2+, S: 7, AP: -1, D: 3, abilities: [anti-monster 4+, anti-vehicle 4+]}
  Thump gun: {range: 18, A: D3, BS: 5+, S: 6, AP: 0, D: 2, abilities: [blast]}
pack:
  faction_keywords: [Orks]
  digests: {One Last Kill: c66ceaf7fa, Da Bigger Dey Iz…: 6278c6635a, (models): e86a8d763f, (options): 004f092465, (attachments): 5e86fc999c}
