# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Lhykhis:
    faction: Aeldari
    points: 135
    keywords: [aeldari, aspect warrior, asuryani, character, epic hero, fly, infantry, jump pack, lhykhis, phoenix lord]
    toughness: 3
    save: 2+
    wounds: 5
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Brood Twain, Spider’s Fangs, Weaverender]
    rules:
      Whispering Web:
        friendly: ['critical hits 5+: own aeldari and if the target is marked']
    can_lead: [Warp Spiders]
weapons:
  Brood Twain: {range: 12, A: D6+3, S: 6, AP: -2, D: 1, abilities: [ignores cover, torrent, twin-linked]}
  Spider’s Fangs: {range: melee, A: 5, WS: 2+, S: 4, AP: -2, D: 1, abilities: [extra attacks, lethal hits]}
  Weaverender: {range: melee, A: 5, WS: 2+, S: 6, AP: -2, D: 2, abilities: [lethal hits]}
pack:
  faction_keywords: [Asuryani]
  digests: {Empyric Ambush: 117256e750, Whispering Web: 73f263c906, (models): a684a5a825, (options): b08d4a04a7, (attachments): 57831a4a65}
