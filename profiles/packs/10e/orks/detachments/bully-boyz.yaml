# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Armed To Da Teef:
    source: stratagem
    cp: 1
    for: nobz/meganobz
    unit: [reroll hits of 1, 'reroll hits: own unit waaagh']
  Armed To Da Teef (Waaagh is on):
    source: stratagem
    cp: 1
    for: nobz/meganobz
    unit: ['reroll hits: if the waaagh is on']
  Hulking Brutes:
    source: stratagem
    cp: 1
    for: nobz/meganobz
    turn: opponents
    unit: ['-1 ap taken: ranged']
  Crushing Impact:
    source: stratagem
    cp: 1
    for: nobz/meganobz
    unit: ['1 mortal wound on 5+ per model up to 6: melee and charged and non-own unit waaagh', '1 mortal wound on 4+ per model up to 6: melee and charged and own unit waaagh']
  Too Arrogant To Die:
    source: stratagem
    cp: 1
    for: nobz/meganobz
    unit: [fight on death 5+, 'fight on death 3+: own unit waaagh', shoot on death 5+, 'shoot on death 3+: own unit waaagh']
  Too Arrogant To Die (Waaagh is on):
    source: stratagem
    cp: 1
    for: nobz/meganobz
    unit: ['fight on death 3+: if the waaagh is on', shoot on death 3+]
pack:
  name: Bully Boyz
  enhancements:
    Tellyporta: {points: 25, for: warboss in mega armour}
    Big Gob: {points: 20, for: infantry and warboss}
    Da Biggest Boss:
      points: 15
      for: infantry and warboss
      rules:
        Da Biggest Boss:
          bearer: [+2 wounds]
    ’Eadstompa:
      points: 10
      for: infantry and warboss
      rules:
        ’Eadstompa:
          bearer: ['reroll wounds of 1: enemy below full', 'reroll wounds: enemy below full and enemy below half']
  digests: {Da Boss Is Watchin’: dedc7df348, Armed To Da Teef: 532d23b652, Cut’ Em Down: e235be3752, Hulking Brutes: 3b3ba41cd8, Crushing Impact: 53f8902361, Too Arrogant To Die: 633b6ef868, Always Lookin’ Fer A Fight: c54f7958af, Tellyporta: '3627193239', Big Gob: 295ca0a5ae, Da Biggest Boss: a1575d71e6, ’Eadstompa: 0fb522e68c}
