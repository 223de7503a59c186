package web

type files struct{}

func (a *app) startFiles() {}
