# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Syll’Esske:
    faction: Chaos Daemons
    points: 120
    keywords: [chaos, character, daemon, epic hero, legiones daemonica, monster, psyker, slaanesh, syll'esske]
    toughness: 6
    save: 6+
    wounds: 9
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Axe of Dominion, Scourging whip, Cacophonic choir]
    rules:
      Prince of Slaanesh:
        leading: ['successful wounds critical on 5+: melee']
      Delightful Agonies: [gets back up on 2+]
    can_lead: [Daemonettes]
weapons:
  Axe of Dominion: {range: melee, A: 6, WS: 3+, S: 7, AP: -2, D: 3}
  Cacophonic choir:
    modes:
      focused witchfire: {range: 12, A: 2D6, S: 6, AP: -1, D: 1, abilities: [devastating wounds, hazardous, ignores cover, psychic, torrent]}
      witchfire: {range: 12, A: D6, S: 6, AP: -1, D: 1, abilities: [devastating wounds, ignores cover, psychic, torrent]}
  Scourging whip:
    modes:
      ranged: {range: 9, A: 6, BS: 3+, S: 4, AP: -1, D: 1, abilities: [assault]}
      melee: {range: melee, A: 6, WS: 2+, S: 4, AP: -1, D: 1, abilities: [extra attacks]}
pack:
  faction_keywords: [Legiones Daemonica]
  digests: {Prince of Slaanesh: 475a752d1b, Delightful Agonies: 0d5353414e, (models): 4dae8253bc, (options): 9ef98920d5, (attachments): a934c6626a}
