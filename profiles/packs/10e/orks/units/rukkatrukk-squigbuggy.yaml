# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Rukkatrukk Squigbuggy:
    faction: Orks
    points: 95
    keywords: [orks, rukkatrukk squigbuggies, rukkatrukk squigbuggy, speed freeks, vehicle]
    toughness: 7
    save: 4+
    wounds: 9
    leadership: 7+
    abilities: [invulnerable 6+]
    weapons: [Sawn-off shotgun, Squig-launchas, Saw blades]
    rules:
      Deadly Demise 1:
        bearer: [deadly demise 1]
      Buzzer Squigs:
        enemy: ['-2 to charge: non-own unit monster/own unit vehicle and if it rolls 4+']
      Squig Mine: ['D6 mortal wounds on 4+: within 3 and if used']
weapons:
  Saw blades: {range: melee, A: 4, WS: 4+, S: 7, AP: -1, D: 2}
  Sawn-off shotgun: {range: 12, A: 2, BS: 5+, S: 4, AP: 0, D: 1, abilities: [assault]}
  Squig-launchas: {range: 36, A: D6+6, BS: 5+, S: 5, AP: -1, D: 2, abilities: [indirect fire, ignores cover, blast]}
pack:
  faction_keywords: [Orks]
  aliases: [Rukkatrukk Squigbuggies]
  digests: {Buzzer Squigs: 09e10eba5b, Squig Mine: b202d75636, (models): 4bafc273e4, (options): 947325dd01}
