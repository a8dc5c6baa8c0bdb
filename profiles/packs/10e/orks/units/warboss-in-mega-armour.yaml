# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Warboss in Mega Armour:
    faction: Orks
    points: 80
    keywords: [character, infantry, mega armour, orks, warboss, warboss in mega armour]
    toughness: 6
    save: 2+
    wounds: 7
    leadership: 6+
    abilities: [invulnerable 5+]
    weapons: [Big shoota, Uge choppa]
    rules:
      Might is Right:
        leading: ['+1 to hit: melee']
      Dead Brutal: ['damage 3: weapon ''uge choppa and own unit waaagh', 'damage 3: weapon ''uge choppa and if the waaagh is on']
    can_lead: [Meganobz]
weapons:
  Big shoota: {range: 36, A: 3, BS: 4+, S: 5, AP: 0, D: 1, abilities: [rapid fire 2]}
  Uge choppa: {range: melee, A: 4, WS: 2+, S: 12, AP: -2, D: 2}
pack:
  faction_keywords: [Orks]
  digests: {Might is Right: e206d94dbe, Dead Brutal: 0d961a9fe4, (models): e3cef0315a, (options): a0c68ab3ee, (attachments): cc39d2767b}
