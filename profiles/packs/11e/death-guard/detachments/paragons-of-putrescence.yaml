# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
pack:
  name: Paragons of Putrescence
  points: 1
  enhancements:
    Rejuvenating Swarm:
      points: 20
      for: death guard and infantry and non-terminator
      rules:
        Rejuvenating Swarm: ['-1 to be wounded: stronger']
    Host of the Hybridised Pox: {points: 40, for: death guard and infantry}
  digests: {Hypervirulent Strains: 2b040a7e64, Territorial Infection: '2766083359', Simultaneous Contamination: 0fd72660ff, Aggravus Spasms: 9e2f3dd8c6, Rejuvenating Swarm: 90a7547e90, Host of the Hybridised Pox: b16ee50415}
