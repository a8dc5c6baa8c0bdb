# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Mastered Doctrines: ['assault: ranged and own unit adeptus astartes and if the devastator doctrine is on']
  Armour of Contempt:
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: [-1 ap taken]
  Courage and Honour!:
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: ['lance: melee']
  Courage and Honour! (Assault Doctrine):
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: ['+1 ap: melee and if the assault doctrine is on']
  Exemplary Vigilance:
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: ['ignores cover: ranged']
  Exemplary Vigilance (Devastator Doctrine):
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: ['+1 ap: ranged and if the devastator doctrine is on']
  Tactical Foresight:
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: ['-1 to be wounded: non-weaker']
pack:
  name: Blade of Ultramar
  chapter: Ultramarines
  enhancements:
    Armour of Antoninus:
      points: 10
      for: adeptus astartes
      rules:
        Armour of Antoninus:
          bearer: [save 2+, feel no pain 5+]
    Oath of Macragge:
      points: 15
      for: adeptus astartes
      rules:
        Oath of Macragge:
          bearer: ['+1 attacks: melee', '+1 strength: melee']
        Oath of Macragge (Assault Doctrine):
          bearer: ['+1 attacks: melee and if the assault doctrine is on', '+1 strength: melee and if the assault doctrine is on']
    Student of the Codex: {points: 20, for: adeptus astartes}
    Veteran of Behemoth:
      points: 25
      for: adeptus astartes
      rules:
        Veteran of Behemoth:
          leading: ['sustained hits 1: ranged']
  digests: {Mastered Doctrines: aeb3b43497, Armour of Contempt: 2e2a4b9cf7, Courage and Honour!: 746c318a31, Exemplary Vigilance: 26d3553a33, Tactical Foresight: c1752daf41, Ultramarian Adaptivity: cf5457c14e, Practical Tactics: c262236776, Armour of Antoninus: cce9c7087b, Oath of Macragge: d3fc2d749f, Student of the Codex: eb6f0db29d, Veteran of Behemoth: 1000eb7f48}
