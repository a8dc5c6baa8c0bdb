# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Oath of Reclamation (Attack):
    at_once: 2
    unit: ['+1 ap: melee and own adeptus astartes and if the target is on an objective']
  Oath of Reclamation (Defence):
    at_once: 2
    unit: ['-1 to be wounded: stronger and own unit adeptus astartes and non-own unit captain titus and if it holds an objective', '-1 to be wounded: own unit captain titus and if it holds an objective']
  Furious Dedication:
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: [+2 to charge, '+1 attacks: melee']
  Fight to the End:
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: [fight on death 4+]
pack:
  name: Reclamation Force
  chapter: Ultramarines
  enhancements:
    Seals of Reconquest:
      points: 20
      for: adeptus astartes
      rules:
        Seals of Reconquest: [invulnerable 5+]
    Avenging Avatar: {points: 10, for: adeptus astartes}
    Scroll of Proclamation:
      points: 15
      for: adeptus astartes
      rules:
        Scroll of Proclamation: ['reroll charge: if the target is on an objective']
    Liberatum:
      points: 25
      for: adeptus astartes
      rules:
        Liberatum:
          bearer: ['reroll hits: if the target is on an objective', 'reroll wounds: if the target is on an objective']
  digests: {Oath of Reclamation: 0077af9371, Furious Dedication: f0ca3331f6, Fight to the End: c050a2174a, Scions of Guilliman: 0277d6bc2e, Ultramarian Destiny: 4f81abe16a, Marching Ever On: ad8adc9fa7, Crusading Conquerors: 5aded76185, Seals of Reconquest: c25a464551, Avenging Avatar: ac9c91b077, Scroll of Proclamation: 8ed0c85fa5, Liberatum: ae538246da}
