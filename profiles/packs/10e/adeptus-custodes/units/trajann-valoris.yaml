# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Trajann Valoris:
    faction: Adeptus Custodes
    points: 140
    keywords: [adeptus custodes, character, epic hero, imperium, infantry, trajann valoris]
    toughness: 6
    save: 2+
    wounds: 7
    leadership: 5+
    abilities: [invulnerable 4+]
    weapons: [Watcher’s Axe, Eagle’s Scream]
    rules:
      Feel No Pain 5+: [feel no pain 5+]
      Captain-General:
        leading: [ignore hit modifiers]
      Moment Shackle (Attacks 12): ['attacks 12: melee and weapon watcher''s axe and if chosen']
      Moment Shackle (Invulnerable 2+): ['invulnerable 2+: melee and if chosen']
    can_lead: [Custodian Guard, Custodian Wardens, Sagittarum Custodians, Custodian Guard with Adrasite and Pyrithite Spears]
weapons:
  Eagle’s Scream: {range: 24, A: 2, BS: 2+, S: 5, AP: -2, D: 3, abilities: [assault]}
  Watcher’s Axe: {range: melee, A: 6, WS: 2+, S: 10, AP: -2, D: 3}
pack:
  faction_keywords: [Adeptus Custodes]
  digests: {Captain-General: d3680a9b61, Moment Shackle: 11ffe3a8e2, Supreme Commander: 35f9af666c, (models): 9ee4013d0c, (options): d2b494f688, (attachments): 0365a2ab75}
