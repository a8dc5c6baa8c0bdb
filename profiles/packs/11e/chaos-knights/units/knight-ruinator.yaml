# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Knight Ruinator:
    faction: Chaos Knights
    points: 325
    keywords: [abhorrent, chaos, chaos knights, character, knight ruinator, titanic, towering, vehicle, walker]
    toughness: 11
    save: 3+
    wounds: 26
    leadership: 6+
    abilities: ['invulnerable 5+: ranged']
    weapons: [Fellbore, Darkflame lance, Terrorpulse missiles]
    rules:
      Deadly Demise D6: [deadly demise D6]
      Methodical Destruction: ['reroll wounds: if the target is the chosen foe']
      Close-range Killers:
        friendly: ['+1 ap: own war dog and if the target is the closest']
      Damaged: [damaged 9]
weapons:
  Darkflame lance: {range: 18, A: D6+6, S: 8, AP: -1, D: 2, abilities: [torrent, ignores cover]}
  Fellbore:
    modes:
      sweep: {range: melee, A: 10, WS: 3+, S: 9, AP: -2, D: 2}
      strike: {range: melee, A: 4, WS: 3+, S: 14, AP: -3, D: 6, abilities: [anti-monster 2+, anti-vehicle 2+]}
  Terrorpulse missiles: {range: 36, A: D6+6, BS: 3+, S: 8, AP: -2, D: 2, abilities: [blast]}
pack:
  faction_keywords: [Chaos Knights]
  surcharges: {from_copy: 3, later: 20}
  digests: {Methodical Destruction: 9caaf30e78, Close-range Killers: d7f317dbaf, Damaged: 3b0c0c5ddf, (models): 331c50c3ce, (options): 588d239efc}
