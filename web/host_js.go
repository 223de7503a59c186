package web

type host struct{}

func (a *app) startHost() {}

func (a *app) tellHost() {}

func (a *app) inSight() bool { return true }
