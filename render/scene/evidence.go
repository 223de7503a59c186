package scene

// evidenceUnder draws what the explaining views add beneath the boundary.
func (d *drawing) evidenceUnder() {}

// evidenceOver draws what they add on top of it.
func (d *drawing) evidenceOver() {}
