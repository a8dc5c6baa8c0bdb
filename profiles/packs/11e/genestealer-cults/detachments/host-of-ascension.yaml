# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  A Perfect Ambush: ['sustained hits 1: own unit genestealer cults and if it has just arrived', 'ignores cover: own unit genestealer cults and if it has just arrived']
  Coordinated Trap:
    source: stratagem
    cp: 2
    for: genestealer cults
    unit: ['+1 to wound: ranged and if the target is marked', '+1 to wound: melee and if the target is marked and a friend joins in']
  Primed and Readied:
    source: stratagem
    cp: 2
    for: genestealer cults
    unit: [critical hits 5+]
  A Deadly Snare:
    source: stratagem
    cp: 1
    for: genestealer cults and infantry
    turn: opponents
    unit: [D3 mortal wounds on 2-4 or 3 on 5+]
pack:
  name: Host of Ascension
  points: 3
  tags: [hosts]
  enhancements:
    A Chink In Their Armour:
      points: 20
      for: genestealer cults
      rules:
        A Chink In Their Armour: ['lethal hits: ranged and if it has just arrived']
    Our Time is Nigh:
      points: 20
      for: genestealer cults
      rules:
        Our Time is Nigh: ['+2 to charge: if used']
    Assassination Edict:
      points: 15
      for: genestealer cults
      rules:
        Assassination Edict: ['+1 to hit: character']
    Prowling Agitant: {points: 15, for: genestealer cults}
  digests: {A Perfect Ambush: b8a8f855c5, Coordinated Trap: 01a9cbb024, Primed and Readied: 729f18fc05, Tunnel Crawlers: f64baf8d1b, Lying in Wait: 26fe37eab6, Return to the Shadows: 89daf9b125, A Deadly Snare: 211b4b4a4e, Prowling Agitant: 995668c8d2, A Chink In Their Armour: 3f9a415600, Our Time is Nigh: ed0db87510, Assassination Edict: 6d7dd42f89}
