# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Master of Wolves (Encircling Jaws):
    at_once: 3
    unit: ['+1 to charge: own unit adeptus astartes and non-own unit monster/own unit vehicle and own unit logan grimnar', '+1 to charge: own unit adeptus astartes and non-own unit monster/own unit vehicle and non-own unit logan grimnar and if the assault doctrine is on']
  Master of Wolves (Hunter's Eye):
    at_once: 3
    unit: ['reroll hits of 1: ranged and own unit adeptus astartes and non-own unit monster/own unit vehicle and own unit logan grimnar', 'reroll hits of 1: ranged and own unit adeptus astartes and non-own unit monster/own unit vehicle and non-own unit logan grimnar and if the devastator doctrine is on']
  Master of Wolves (Ferocious Strike):
    at_once: 3
    unit: ['sustained hits 1: melee/within 9 and own unit adeptus astartes and non-own unit monster/own unit vehicle and own unit logan grimnar', 'sustained hits 1: melee/within 9 and own unit adeptus astartes and non-own unit monster/own unit vehicle and non-own unit logan grimnar and if the tactical doctrine is on']
  Fangs of the Pack:
    source: stratagem
    cp: 1
    for: adeptus astartes and infantry/mounted
    unit: ['precision: melee']
  Wolf Totems:
    source: stratagem
    cp: 1
    for: adeptus astartes and infantry/mounted
    unit: ['feel no pain 5+: mortal wounds']
  Eye of the Pack:
    source: stratagem
    cp: 1
    for: adeptus astartes and infantry
    unit: [reroll wounds of 1 and 2]
pack:
  name: Saga of the Great Wolf
  points: 2
  enhancements:
    Skjald's Foretelling:
      points: 20
      for: wolf guard battle leader
      rules:
        Skjald's Foretelling: ['lance: melee']
    Grimnar’s Mark: {points: 15, for: adeptus astartes and terminator and captain, can_lead: [Wolf Guard Terminators]}
    Howlmaw: {points: 15, for: wolf priest}
    Chariots of the Storm: {points: 25, for: adeptus astartes}
