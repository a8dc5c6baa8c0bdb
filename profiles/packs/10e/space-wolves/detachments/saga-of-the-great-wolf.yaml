# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Master of Wolves (Encircling Jaws):
    for: adeptus astartes
    unit: ['reroll charge: if chosen']
  Master of Wolves (Hunter's Eye):
    for: adeptus astartes
    unit: ['+1 to hit: ranged and if chosen']
  Master of Wolves (Ferocious Strike, Lethal hits):
    for: adeptus astartes
    unit: ['lethal hits: melee and if chosen']
  Master of Wolves (Ferocious Strike, Sustained hits 1):
    for: adeptus astartes
    unit: ['sustained hits 1: melee and if chosen']
  The Foe Foreseen:
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: [-1 ap taken]
  Eye of the Pack:
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: ['+1 to wound: ranged']
pack:
  name: Saga of the Great Wolf
  enhancements:
    Grimnar’s Mark: {points: 20, for: adeptus astartes and terminator and captain, can_lead: [Wolf Guard Terminators]}
    Howlmaw: {points: 15, for: wolf priest}
    Chariots of the Storm: {points: 25, for: adeptus astartes}
    Skjald’s Foretelling:
      points: 25
      for: wolf guard battle leader
      rules:
        Skjald’s Foretelling:
          leading: [lance]
  digests: {Master of Wolves: e35ccf4255, Howling Onslaught: 7e02ec270a, The Foe Foreseen: c866efd126, Eye of the Pack: 7008706d13, Grimnar’s Command: 191cae49b3, Fenrisian Ferocity: 3e73d16edc, Unrelenting Hunters: 29110d884b, Battle Instincts: bdacfae440, Grimnar’s Mark: 53e5e72ab8, Howlmaw: 4528e1ebe4, Chariots of the Storm: 27d76d882c, Skjald’s Foretelling: 86ccafac20}
