# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
pack:
  name: Taktikal Brigade
  points: 1
  enhancements:
    Kill Kommanda:
      points: 20
      for: big mek/warboss and infantry
      can_lead: [Kommandos]
      rules:
        Kill Kommanda:
          bearer: ['stealth: attached']
    Throat-slittas:
      points: 15
      for: kommandos/stormboyz
      upgrade: true
      up_to: 3
      rules:
        Throat-slittas: ['lethal hits: melee and non-monster/vehicle']
