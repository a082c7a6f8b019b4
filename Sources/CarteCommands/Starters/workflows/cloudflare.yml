# It goes to Cloudflare Pages. In the repository's settings, add the secrets CLOUDFLARE_API_TOKEN and
# CLOUDFLARE_ACCOUNT_ID. Make a Pages project for direct upload, named like this repository.
---
  deployments: write
---
      - name: Publish to Cloudflare Pages
        if: steps.pull.outputs.publish
        uses: cloudflare/wrangler-action@v3
        with:
          apiToken: ${{ secrets.CLOUDFLARE_API_TOKEN }}
          accountId: ${{ secrets.CLOUDFLARE_ACCOUNT_ID }}
          gitHubToken: ${{ secrets.GITHUB_TOKEN }}
          command: pages deploy public --project-name=${{ vars.CLOUDFLARE_PROJECT || github.event.repository.name }}
