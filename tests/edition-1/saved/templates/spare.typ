{! Pages that make up a booklet's or a zine's count. !}
#for index in range({{ count }}) {
  bare-page((
    notes(),
    section[Map] + graph-paper(),
    section([Turns], aside: [six to a lighting]) + turn-tracker(if is-small { 8 } else { 20 }) + notes(),
  ).at(calc.rem(index, 3)))
}
